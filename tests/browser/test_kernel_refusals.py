"""The WebAssembly module by itself, with no page around it."""

from base64 import b64encode

from scorpion import Position
from scorpion.coach.packing import layout_of
from scorpion.kernel import MODULE
from scorpion.kernel.board.rules import HEADER
from scorpion.kernel.exports import EXPORTS, REFUSED

ASK = """async ([base64, names, requests]) => {
  const imports = { env: { exp: Math.exp, log: Math.log } };
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const { exports } = (await WebAssembly.instantiate(bytes, imports)).instance;
  const address = exports.__heap_base.value;
  const mail = new Float64Array(exports.memory.buffer, address);
  return requests.map((request) => names.map((name) => {
    mail.set(request);
    return [...mail.slice(0, exports[name](address))];
  }));
}"""
UNCOVERED = [
    *((8, 0, 0, 0), (13, 1, 0, 0), (0, 1, 0, 0), (10, 1, 1, 0), (7, 2, 0, 0), (7, 0, 2, 0)),
    *((7, 0, -1, 0), (7, 0, 0, 4), (7, 0, 0, -1), (7, 0, 1, 2), (7, 1, 0, 1), (10, 1, 0, 3)),
]


def test_every_export_refuses_rules_that_are_not_covered_and_then_goes_on(browser):
    layout = layout_of(Position.deal(1)).tolist()
    requests = [[1000, *header, *layout[HEADER:]] for header in [*UNCOVERED, layout[:HEADER]]]
    module = b64encode(MODULE.read_bytes()).decode()
    names = [function.__name__ for function in EXPORTS]
    with browser.new_page() as page:
        *refused, answered = page.evaluate(ASK, [module, names, requests])
    assert refused == [[[REFUSED]] * len(names)] * len(UNCOVERED)
    assert [reply for reply in answered if REFUSED in reply] == []
    assert answered[0][0] == 1  # Deal 1 is won.
