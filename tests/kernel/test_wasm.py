from scorpion.kernel.cache import source_digest
from scorpion.web.site import PAGE


def test_the_module_was_built_from_the_kernel_as_it_is():
    module = (PAGE / "coach" / "kernel.wasm").read_bytes()
    assert module[-64:].decode() == source_digest(), "run python tools/build_wasm.py"
