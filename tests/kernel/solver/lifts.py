"""Wasp positions that cannot be won unless a card leaves its target before the reserve."""

from scorpion import Game

AT_ONCE = """\
rules: wasp
reserve: AC 6D 6C
1: <4D> <9D> QD KD 7C
2:
3: <AD> <8D> 2D
4: <JD> QC JC
5: <3C> <2C> 5D 7D TD
6: <5C> <8C> <3D> 4C
7: <TC> <KC> 9C
"""
AFTER_TWO_SHIFTS = """\
rules: wasp
reserve: TC 5D KD
1: 8C 7C
2: <7D> <6C> <4D> JD
3:
4: 6D
5: <AC> <JC> <AD> 2D
6: <9C> <QD> <3C> QC
7: <2C> <TD> <4C> KC 5C 3D 9D 8D
"""
WITH_EVERY_SUIT = """\
rules: wasp
reserve: 9S AC 4H
1: <3S> <7C> <8S> JD JH 5S 2D 4S
2: <QH> <3D> <5D> 5H 9D TS 6H AD 8C
3:
4: <3H> <3C> <QS> 4D JS 2H AH
5: QC 8H 7H 6D 7D KC 6S 9C 5C 8D 4C 9H KH 2S KD TH
6: 6C 2C
7: TC JC AS 7S TD QD KS
"""
NEED_A_LIFT = [Game.parse(text).position for text in (AT_ONCE, AFTER_TWO_SHIFTS, WITH_EVERY_SUIT)]
