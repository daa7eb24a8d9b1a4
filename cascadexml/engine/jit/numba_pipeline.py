"""Shortcuts through Numba's private parts, which shorten the first run and change no result."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from functools import cache, lru_cache
from hashlib import sha256
from types import CodeType
from typing import Any

from numba import types
from numba.core import base, ir
from numba.core.compiler import Compiler, CompilerBase, Flags
from numba.core.compiler_lock import global_compiler_lock
from numba.core.compiler_machinery import PassManager
from numba.core.errors import WarningsFixer  # type: ignore[attr-defined]
from numba.core.funcdesc import default_mangler
from numba.core.postproc import PostProcessor, VariableLifetime
from numba.core.pythonapi import PythonAPI
from numba.core.registry import cpu_target
from numba.core.targetconfig import ConfigStack
from numba.core.types.functions import BaseFunction

from cascadexml.engine.jit import numba_arguments, numba_lowering
from cascadexml.engine.jit.background import stop_if_exiting
from cascadexml.engine.jit.numba_libraries import HelperLibrary, KernelLibrary
from cascadexml.engine.jit.registry import OPTIONS
from cascadexml.engine.jit.simd_types import LanesType

_PASSES_FOR_REPORTS = {"annotate_types", "dump_parfor_diagnostics"}
_PASSES_FOR_CLOSURES = {"inline_closure_likes", "make_function_op_code_to_jit_function"}
# These fuse array expressions, and mark where each variable's array is freed.
_PASSES_FOR_NEW_ARRAYS = {"nopython_rewrites", "ir_legalization"}
# Types that later rounds of type inference cannot refine, as they may a list's.
_SETTLED_TYPES = (types.Number, types.Boolean, types.Array, types.BaseTuple, LanesType)

_numbas_call_type, _numbas_analysis = BaseFunction.get_call_type, PostProcessor.run
_remembered_has_loc = lru_cache(512)(base._has_loc)  # it inspects a signature for each instruction
_call_types: dict[Any, Any] = {}
_hashes: dict[int, tuple[int, Any]] = {}  # by id, each with its type, so that the id is not reused


@contextmanager
def shortened() -> Iterator[None]:
    """Take the shortcuts in all that is compiled here, which includes Numba's own functions.

    No other thread can compile meanwhile, and Numba is put back as it was afterwards.
    """
    with global_compiler_lock, ExitStack() as stack:
        for owner, name, replacement in (
            (Compiler, "compile_extra", _compile),
            (PassManager, "_runPass", _run_pass),
            (BaseFunction, "get_call_type", _remembered_call_type),
            (ir.Inst, "_rec_list_vars", _variables_in),
            (PostProcessor, "run", _analyse),
            (WarningsFixer, "catch_warnings", lambda *_, **__: nullcontext()),
            (base.BaseContext, "mangler", _short_symbol),
            (base.BaseContext, "get_abi_sizeof", staticmethod(_size_of)),
            (base, "_has_loc", _remembered_has_loc),
            (PythonAPI, "to_native_value", numba_arguments.unbox),
            (types.Type, "__hash__", _remembered_hash),
            *numba_lowering.REPLACEMENTS,
        ):
            stack.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, replacement)
        yield


def _compile(compiler: Any, function: Any) -> Any:
    """Choose a function's kind of library, and the passes that it can do without."""
    state = compiler.state
    codegen, name = state.targetctx.codegen(), function.__qualname__
    if state.flags.no_cpython_wrapper:  # only compiled code can call it
        state.flags.no_cfunc_wrapper = True
        state.library = HelperLibrary(codegen, name)
        is_ours = not str(function.__module__).startswith("numba.")
        state.library.stays_a_call = is_ours and not state.flags.forceinline
    else:
        state.library = KernelLibrary(codegen, name)
        state.library.enable_object_caching()
    state.needless_passes = set(_PASSES_FOR_REPORTS)
    if not state.flags.nrt:
        state.needless_passes |= _PASSES_FOR_NEW_ARRAYS
        if not any(isinstance(constant, CodeType) for constant in function.__code__.co_consts):
            state.needless_passes |= _PASSES_FOR_CLOSURES
    return CompilerBase.compile_extra(compiler, function)


def _run_pass(manager: Any, _index: int, compiler_pass: Any, state: Any) -> None:
    """Run a pass without Numba's events, timers and self-checks."""
    stop_if_exiting()
    if compiler_pass.name() not in state.get("needless_passes", ()):
        compiler_pass.analysis = manager._analysis
        with ConfigStack().enter(_flags_for_callees(state.flags.nrt)):
            compiler_pass.run_pass(state)


@cache
def _flags_for_callees(allocates: bool) -> Any:
    """Numba compiles a function again for each caller whose flags differ, however little."""
    flags = Flags()
    flags.nrt, flags.fastmath, flags.error_model = allocates, False, OPTIONS["error_model"]
    return flags


def _remembered_call_type(function: Any, context: Any, arguments: Any, keywords: Any) -> Any:
    """Numba would try every rule for `+` again at each `+`, in each round of type inference."""
    if keywords or not all(isinstance(each, _SETTLED_TYPES) for each in arguments):
        return _numbas_call_type(function, context, arguments, keywords)
    key = function, tuple(arguments), getattr(ConfigStack.top_or_none(), "nrt", None)
    if key not in _call_types:
        signature: Any = _numbas_call_type(function, context, arguments, keywords)
        _call_types[key] = signature, function._impl_keys[signature.args]
    known, implementation = _call_types[key]
    function._impl_keys[known.args] = implementation
    return known


def _remembered_hash(kind: Any) -> int:
    """Numba would hash every member of a nest of tuples again at each look-up."""
    try:
        return _hashes[id(kind)][0]
    except KeyError:
        return _hashes.setdefault(id(kind), (hash(kind.key), kind))[0]


def _variables_in(instruction: Any, value: Any) -> list[Any]:
    """The variables in a nest of containers, found with fewer calls than Numba makes."""
    found = []
    if isinstance(value, dict):
        value = value.values()
    elif not isinstance(value, (list, tuple)):
        value = (value,)
    for item in value:
        if isinstance(item, ir.Var):
            found.append(item)
        elif isinstance(item, ir.Inst):
            found += item.list_vars()
        elif isinstance(item, (list, tuple, dict)):
            found += _variables_in(instruction, item)
    return found


def _analyse(processor: Any, emit_dels: bool = False, extend_lifetimes: bool = False) -> None:
    """Numba works out every variable's lifetime after each pass. Here that waits for a need."""
    function = processor.func_ir
    if emit_dels or function.is_generator or ConfigStack().top().nrt:
        _numbas_analysis(processor, emit_dels, extend_lifetimes)
    else:
        function.variable_lifetime = VariableLifetime(function.blocks)
        function.generator_info = None


def _short_symbol(_context: Any, name: str, argument_types: Any, **parts: Any) -> str:
    """A function's symbol with a hash of its types, which Numba would spell out at length."""
    digest = sha256(str(argument_types).encode()).hexdigest()[:32]
    return str(default_mangler(name, [digest], **parts))


@cache
def _size_of(kind: Any) -> int:
    """Numba would have LLVM parse a module for each variable, to learn its size."""
    return int(kind.get_abi_size(cpu_target.target_context.target_data))
