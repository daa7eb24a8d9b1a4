"""How compiled functions are linked and optimised, through Numba's private parts.

Numba optimises every function and makes machine code of it, and does both again in each caller up
the chain. Here only the kernel is finished.
"""

from typing import Any

from llvmlite.binding import Linkage, create_new_module_pass_manager, parse_assembly
from numba.core.codegen import JITCodeLibrary

from cascadexml.engine.jit.background import stop_if_exiting


class _Library(JITCodeLibrary):
    def _optimize_functions(self, module: Any) -> None:
        """Leave it all to the kernel's one optimisation."""
        module.data_layout = self._codegen._data_layout

    def _link_all_into(self, module: Any) -> None:
        """Link each library once, where Numba would copy it into every caller on the way."""
        for library in reversed(_callees_first(self, {})):
            if library is not self:
                is_helper = isinstance(library, HelperLibrary)
                code = library._final_module if is_helper else library._get_module_for_linking()
                module.link_in(code, preserve=True)


def _callees_first(library: Any, found: dict[Any, None]) -> dict[Any, None]:
    if library not in found:
        for callee in library._linking_libraries if isinstance(library, _Library) else ():
            _callees_first(callee, found)
        found[library] = None
    return found


class KernelLibrary(_Library):
    """A kernel with all that it calls, optimised once where Numba would do it twice."""

    def finalize(self) -> None:
        self._link_all_into(self._final_module)
        self._linking_libraries.clear()
        super().finalize()

    def _optimize_final_module(self) -> None:
        # LLVM drops unused arguments only from functions that nothing else can call.
        for function in self._final_module.functions:
            if function.linkage == Linkage.linkonce_odr and function.name.startswith("_Z"):
                function.linkage = Linkage.internal
        # Helpers are inlined first of all, so their dead code is best removed before it is copied.
        tidying = create_new_module_pass_manager()
        tidying.add_sroa_pass()
        tidying.add_dead_code_elimination_pass()
        tidying.add_dead_arg_elimination_pass()
        tidying.add_dead_code_elimination_pass()
        tidying.run(self._final_module, self._codegen._pass_builder())
        passes, builder = self._codegen._module_pass_manager()
        passes.run(self._final_module, builder)
        stop_if_exiting()

    def serialize_using_object_code(self) -> Any:
        """Numba would add all the LLVM code, but loading needs only the names that it defines."""
        defined = (each for each in self._final_module.functions if not each.is_declaration)
        names = parse_assembly("\n".join(f'@"{each.name}" = global i8 0' for each in defined))
        return self.name, "object", (self._get_compiled_object(), names.as_bitcode())


class HelperLibrary(_Library):
    """A function that stays as LLVM code, for the kernels that link it to optimise."""

    stays_a_call = False

    def add_ir_module(self, module: Any) -> None:
        # LLVM would inline even the largest routines, to save passing their many arguments.
        for function in module.functions:
            if self.stays_a_call and not function.is_declaration:
                function.attributes.add("noinline")
                function.attributes.alignstack = 64  # or a spilled vector may straddle two pages
        super().add_ir_module(module)

    def finalize(self) -> None:
        for function in self._final_module.functions:
            if not function.is_declaration and function.linkage == Linkage.external:
                function.linkage = Linkage.linkonce_odr
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        """Numba reuses its own functions, so a user's code may call one that we compiled."""
        module = self._final_module.clone()
        self._link_all_into(module)
        return module

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0

    @property
    def codegen(self) -> Any:
        return _NothingLoaded(self._codegen)


class _NothingLoaded:
    """A code generator that has no loaded code to hand a Python environment to."""

    def __init__(self, codegen: Any) -> None:
        self._codegen = codegen

    def set_env(self, name: str, environment: Any) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        return getattr(self._codegen, name)
