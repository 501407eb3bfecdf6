"""Build the WebAssembly module from the kernel. Run: python tools/build_wasm.py [FILE]

It needs `wasm-ld` on PATH, which is part of LLVM's linker (the package `lld`).
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

# Numba reads these as it is imported. Code that was optimised for this machine would have the
# sizes of its pointers built in, so it is optimised only once it has the new target.
os.environ.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_BOUNDSCHECK="0")

import llvmlite.binding as llvm
import numba
import numpy as np

from scorpion.kernel import MODULE
from scorpion.kernel.cache import source_digest
from scorpion.kernel.coach.workspace import WORKSPACE
from scorpion.kernel.exports import EXPORTS
from scorpion.kernel.jit import OPTIONS, Array
from scorpion.kernel.protocol import ENTRIES, MOST_ENTRIES

TRIPLE = "wasm32-unknown-unknown"
# Every current browser has had these since 2021.
FEATURES = "+bulk-memory,+sign-ext,+nontrapping-fptoint"
UNWANTED_ATTRIBUTES = re.compile(r'"(target|tune)-(cpu|features)"="[^"]*"|\b(noinline|optnone)\b')
STACK_BYTES = 2**16
# The table follows it, and should start with a cache line.
WORKSPACE_BYTES = -(-WORKSPACE.itemsize // 64) * 64
HOLDER = np.dtype([("works", WORKSPACE, 1)], align=True)
ROOM = np.dtype([("table", np.int64, (MOST_ENTRIES, 2))])


def entry_point(function: Callable[[Array, Array], None]) -> llvm.ModuleRef:
    """The function and all that it calls, under its own name and with no parameters.

    Each parameter would add microseconds to a call from Python. The workspace is `work`, and the
    table lies in the memory that the caller adds.
    """

    @numba.cfunc(numba.void(numba.from_dtype(HOLDER), numba.from_dtype(ROOM)), **OPTIONS)
    def entry(holder: Array, room: Array) -> None:
        function(holder.works[:], room.table[: int(holder.works[0].mail[ENTRIES])])

    text = entry.inspect_llvm()
    text = re.sub(r"(?m)^target (triple|datalayout) = .*", "", text)
    text = UNWANTED_ATTRIBUTES.sub("nounwind", text)  # A list of attributes may not be empty.
    return llvm.parse_assembly(
        f"{text}\n@work = external global i8\n@__heap_base = external global i8\n"
        f"define void @{function.__name__}() {{\n"
        f'call void @"{entry.native_name}"(ptr @work, ptr @__heap_base)\nret void }}'
    )


def object_code(names: list[str]) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        cpu="mvp", features=FEATURES, opt=3, reloc="static", codemodel="default"
    )
    module = llvm.parse_assembly(
        f"@work = global [{WORKSPACE_BYTES} x i8] zeroinitializer, align 64"
    )
    for other in map(entry_point, EXPORTS):
        module.link_in(other)
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name not in names:
            symbol.linkage = "internal"
    # The fastest settings in Chromium, among those tried.
    tuning = llvm.create_pipeline_tuning_options(3)
    tuning.inlining_threshold, tuning.loop_unrolling = 2000, False
    # The second round drops the paths for exceptions, which the first proves are never taken.
    for _ in range(2):
        builder = llvm.create_pass_builder(machine, tuning)
        builder.getModulePassManager().run(module, builder)
    return bytes(machine.emit_object(module))


def digest_section() -> bytes:
    """A custom section that names the sources, so that a test can tell a stale module."""
    content = b"\x07sources" + source_digest(Path(__file__)).encode()
    return bytes([0, len(content)]) + content


def build(target: Path) -> None:
    linker = shutil.which("wasm-ld") or sys.exit("wasm-ld is not on PATH: install lld")
    names = ["work", *(function.__name__ for function in EXPORTS)]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernel.o").write_bytes(object_code(names))
        flags = ["--no-entry", "--strip-all", "--stack-first", "-z", f"stack-size={STACK_BYTES}"]
        flags += [f"--export={name}" for name in names]
        subprocess.run([linker, *flags, "kernel.o", "-o", "kernel.wasm"], cwd=folder, check=True)
        target.write_bytes(Path(folder, "kernel.wasm").read_bytes() + digest_section())
    print(f"Wrote {target.stat().st_size:,} bytes to {target}")


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else MODULE)
