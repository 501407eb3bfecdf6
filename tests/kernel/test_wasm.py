from scorpion.kernel import MODULE
from scorpion.kernel.cache import source_digest


def test_the_module_was_built_from_the_kernel_as_it_is():
    module = MODULE.read_bytes()
    assert module[-64:].decode() == source_digest(), "run python tools/build_wasm.py"
