"""Which platforms get the AVX2 build, and with what flags."""

import runpy

import pytest

from tests.paths import ROOT

SETUP = runpy.run_path(str(ROOT / "setup.py"))
BOTH = "-fno-common -arch arm64 -arch x86_64 -g"


@pytest.mark.parametrize(
    ("platform", "arch_flags", "is_built"),
    [
        ("linux-x86_64", "-O2", True),
        ("linux-aarch64", "-O2", False),
        ("win-amd64", "", True),
        ("win-arm64", "", False),
        ("mingw_x86_64_ucrt_gnu", "", True),
        ("macosx-13.0-x86_64", "", True),
        ("macosx-14.0-arm64", "-arch arm64", False),
        ("macosx-10.13-universal2", "-arch x86_64", True),
        ("macosx-10.13-universal2", "-arch arm64", False),
        ("macosx-13.0-x86_64", "-arch arm64", False),
    ],
)
def test_a_build_for_one_processor_has_avx2_if_that_is_x86_64(platform, arch_flags, is_built):
    assert SETUP["avx2_flags"](platform, arch_flags) == (SETUP["AVX2_FLAGS"] if is_built else [])


def test_a_universal_build_gives_each_flag_to_its_intel_half_alone():
    flags = SETUP["avx2_flags"]("macosx-10.13-universal2", BOTH)
    assert set(flags[::2]) == {"-Xarch_x86_64"}
    assert flags[1::2] == SETUP["AVX2_FLAGS"]
