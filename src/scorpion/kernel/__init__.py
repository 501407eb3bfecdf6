"""All thinking. Numba compiles it natively and, through tools/build_wasm.py, as WebAssembly.

It allocates nothing: each entry point is given its working memory as a record, which need not be
cleared first. All modules with compiled code import Numba, so import them only to run it natively.
"""

from pathlib import Path

MODULE = Path(__file__).parent / "kernel.wasm"
