"""The table of SIMD instruction sets: how wide their registers are, and their special forms.

Every operation of `simd` has a portable form. For a few, LLVM would not find the best instruction
by itself, so the table names it. To support another processor, add a row.
"""

import platform
from typing import NamedTuple

from cascadexml.engine.jit.instruction_sets import current_target


class Extension(NamedTuple):
    """One set of SIMD instructions."""

    register_bits: int
    forms: dict[str, str]  # LLVM's names, less "llvm.", for instructions on a whole register
    registers: int = 16
    has_scarce_loads: bool = False  # scalar loads compete with vector loads, so we merge them
    multiplies_and_adds: bool = False  # in one instruction, which can then add under a mask
    spreads_from_bits: int = 0  # the register that `spread_four` loads, if one load is quickest
    opaque_class: str = ""  # LLVM's letter for the vector registers; see `Call.opaque_lanes`


_AVX512 = Extension(
    512,
    {
        "signed high product": "x86.avx512.pmulh.w.512",
        "unsigned high product": "x86.avx512.pmulhu.w.512",
        "pairs of 8 bits": "x86.avx512.pmaddubs.w.512",
        "pairs of 16 bits": "x86.avx512.pmaddw.d.512",
        "look up 8 bits": "x86.avx512.pshuf.b.512",
        "look up 16 bits": "x86.avx512.permvar.hi.512",
    },
    registers=32,
    has_scarce_loads=True,
    spreads_from_bits=512,
    opaque_class="v",
)
EXTENSIONS = {  # by LLVM's name for the feature, widest first
    "avx512vbmi": _AVX512._replace(forms={"look up widely": "x86.avx512.permvar.qi.512"}),
    "avx512bw": _AVX512,
    "avx2": Extension(
        256,
        {
            "signed high product": "x86.avx2.pmulh.w",
            "unsigned high product": "x86.avx2.pmulhu.w",
            "pairs of 8 bits": "x86.avx2.pmadd.ub.sw",
            "pairs of 16 bits": "x86.avx2.pmadd.wd",
            "look up 8 bits": "x86.avx2.pshuf.b",
            "average": "x86.avx2.pavg.w",
        },
        opaque_class="x",
    ),
    "ssse3": Extension(
        128,
        {
            "signed high product": "x86.sse2.pmulh.w",
            "unsigned high product": "x86.sse2.pmulhu.w",
            "pairs of 8 bits": "x86.ssse3.pmadd.ub.sw.128",
            "pairs of 16 bits": "x86.sse2.pmadd.wd",
            "look up 8 bits": "x86.ssse3.pshuf.b.128",
            "average": "x86.sse2.pavg.w",
        },
    ),
    "neon": Extension(
        128,
        {
            "doubled high product": "aarch64.neon.sqdmulh.v8i16",
            "load four registers": "aarch64.neon.ld1x4.v8i16.p0",
            "look up 8 bits": "aarch64.neon.tbl1.v16i8",
            "sums of 8-bit pairs": "aarch64.neon.addp.v16i8",
            "sums of 16-bit pairs": "aarch64.neon.addp.v8i16",
            "sums of 32-bit pairs": "aarch64.neon.addp.v4i32",
            "wide sums of pairs": "aarch64.neon.saddlp.v4i32.v8i16",
            "average": "aarch64.neon.urhadd.v8i16",
        },
        registers=32,
        multiplies_and_adds=True,
        spreads_from_bits=64,
        opaque_class="w",
    ),
}
_PORTABLE = Extension(128, {})


def _available() -> list[Extension]:
    """The extensions that kernels may use, widest first."""
    if platform.machine().lower() in ("aarch64", "arm64"):
        return [EXTENSIONS["neon"]]  # part of every 64-bit Arm, so LLVM does not always list it
    features = current_target().features
    # Each of x86's extensions includes those below it, even if only the widest is named.
    names = [name for name in EXTENSIONS if name != "neon"]
    while names and names[0] not in features:
        del names[0]
    return [EXTENSIONS[name] for name in names] or [_PORTABLE]


AVAILABLE = _available()
WIDEST = AVAILABLE[0]
REGISTER_LANES = WIDEST.register_bits // 16  # how many 16-bit numbers a register holds
TABLE_BYTES = WIDEST.register_bits // 8 if "look up widely" in WIDEST.forms else 16
