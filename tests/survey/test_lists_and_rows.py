import csv
import json

import numpy as np
import pandas as pd
import pytest

from harness.support import assert_refused, scorpion_command
from scorpion import Position, ScorpionError, solve, survey

LISTED = [63, 7, 10**20 - 1, 40000]


def first_useful(seen, chance):
    return next(move for move in seen.legal_moves() if not seen.is_shift(move))


@pytest.mark.parametrize("player", ["random", "solver", first_useful])
def test_a_listed_deal_goes_as_it_does_alone(player):
    rows = survey.run(player, LISTED, "classic").rows()
    assert rows == [survey.run(player, [deal], "classic").rows()[0] for deal in LISTED]
    assert [row["deal"] for row in rows] == LISTED


@pytest.mark.parametrize(
    "deals",
    ["3,5, 7", "3 5\n7-7", range(3, 8, 2), np.array([3, 5, 7]), pd.Series(["3", "5", "7"])],
    ids=["commas", "lines", "range", "numpy", "pandas"],
)
def test_ways_to_list_deals(deals):
    assert survey.run("greedy", deals) == survey.run("greedy", [3, 5, 7])


def test_only_the_same_deals_are_compared():
    assert survey.compare(survey.run("solver", [1, 2, 3]), survey.run("solver", "1-3")).lost == 0
    with pytest.raises(ScorpionError, match="needs the same deals"):
        survey.compare(survey.run("solver", [1, 7, 9]), survey.run("solver", [1, 8, 9]))


def test_rows_in_pandas_are_those_of_the_file(tmp_path):
    report = survey.run("random", range(1, 12_000, 2), out=tmp_path / "a.csv", workers=2)
    frame = pd.DataFrame(report.rows())
    assert frame.equals(pd.read_csv(tmp_path / "a.csv")[frame.columns])
    assert (frame.outcome == "won").sum() == report.wins
    assert survey.load(tmp_path / "a.csv").rows() == report.rows()


def test_details_are_what_solve_gives_and_change_no_result():
    plain = survey.run("solver", "60-69", "classic", max_nodes=30).rows()
    detailed = survey.run("solver", "60-69", "classic", max_nodes=30, details=True).rows()
    for before, row in zip(plain, detailed, strict=True):
        found = solve(Position.deal(row["deal"], "classic"), max_nodes=30)
        line = " ".join(map(str, found.moves))
        assert row == {**before, "nodes": found.nodes, "line": line, "reason": str(found.reason)}


def test_a_list_with_details_resumes_from_any_byte(tmp_path):
    path = tmp_path / "a.csv"
    expected = survey.run("solver", [7, 1], details=True, out=path)
    whole = path.read_bytes()
    for length in range(len(whole) - 1):
        path.write_bytes(whole[:length])
        assert survey.run("solver", [7, 1], details=True, out=path).rows() == expected.rows()
        assert path.read_bytes() == whole


def test_a_reason_stays_whole_in_a_file_with_semicolons(tmp_path):
    path = tmp_path / "a.csv"
    expected = survey.run("solver", [1, 7], details=True, out=path).rows()
    rows = list(csv.reader(path.read_text(encoding="utf-8").splitlines()))
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=";").writerows(rows[:2])
    survey.run("solver", [1, 7], details=True, out=path)
    assert {",", ";"} <= set(expected[1]["reason"])
    assert survey.load(path).rows() == expected


@pytest.mark.parametrize(
    "other", [{"deals": [1, 8, 9]}, {"deals": "1-9"}, {"deals": [1, 7, 9], "details": True}]
)
def test_a_list_is_resumed_only_by_the_same_survey(tmp_path, other):
    path = tmp_path / "a.csv"
    survey.run("solver", [1, 7, 9], out=path)
    before = path.read_bytes()
    with pytest.raises(ScorpionError, match="other settings"):
        survey.run("solver", **other, out=path)
    assert path.read_bytes() == before


def test_a_list_that_was_edited_or_cut_short_gives_no_report(tmp_path):
    path = tmp_path / "a.csv"
    survey.run("greedy", [1, 7, 9], out=path)
    whole = path.read_bytes()
    for text, cause in [(whole.replace(b"\n7,", b"\n8,"), "list of deals"), (whole[:-9], "2 of")]:
        path.write_bytes(text)
        with pytest.raises(ScorpionError, match=cause):
            survey.load(path)


def test_a_file_of_format_2_stays_readable(tmp_path):
    (tmp_path / "a.csv").write_text(
        "deal,outcome,cards,runs,moves,reserve_dealt,opening_moves,nodes,line,reason,"
        "player,rules,first_deal,last_deal,seed,max_nodes,version,deal_list,details,format\n"
        '9,unwinnable,0,0,0,0,4,12,,"a, b",solver,wasp,9,2,0,50,0.0.1,n2-e80b0c65543292c6,1,2\n'
        '2,won,52,4,2,1,3,5,7D deal,"c",solver,wasp,9,2,0,50,0.0.1,n2-e80b0c65543292c6,1,2\n'
    )
    rows = survey.load(tmp_path / "a.csv").rows()
    assert [(row["deal"], row["nodes"], row["line"], row["reason"]) for row in rows] == [
        (9, 12, "", "a, b"),
        (2, 5, "7D deal", "c"),
    ]


def test_the_command_takes_a_list_and_keeps_details(tmp_path):
    arguments = ["survey", "--player", "solver", "--deals", "7,1-3", "--details", "--json"]
    assert_refused(scorpion_command(*arguments), "--out")
    assert (
        json.loads(scorpion_command(*arguments, "--out", tmp_path / "a.csv").stdout)["deals"] == 4
    )
    assert pd.read_csv(tmp_path / "a.csv").reason[0] == str(solve(Position.deal(7)).reason)
