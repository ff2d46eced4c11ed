from wordrack import infer
from wordrack.formats import read_gcg

GAME = """#player1 A A
#player2 B B
>A: ABEIRUZ -IU +0 0
>B: DGINOPT 8G DOPING +22 22
>A: ABEELRZ H7 Z.EAL +14 14
>B: AEIORTT -AO +0 22
"""


def test_a_reviewed_turn_brings_its_history_and_no_hidden_tile(api):
    position = api.post("review", content=GAME).json()["turns"][3]["position"]
    assert position["history"] == ["-2", "8G DOPING", "H7 Z.EAL"]
    answer = api.post("infer", json={"position": position, "top": 3}).json()
    found = infer(read_gcg(GAME).position(4))
    assert answer["tiles"] == found.rows()
    assert [each["leave"] for each in answer["leaves"]] == [*found.leaves][:3]

    def analysed(position, **more):
        body = {"position": position, "top": 1, "iterations": 4, **more}
        return api.post("analyse", json=body).json()["plays"]

    plain = analysed(position | {"history": []})
    assert analysed(position, infer=False) == plain != analysed(position)
    refused = api.post("infer", json={"position": position | {"history": ["1A QI"]}})
    assert refused.status_code == 400 and "cannot have led" in refused.text
