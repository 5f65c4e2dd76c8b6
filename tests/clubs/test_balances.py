from tests.clubs.helpers import paid


def due(club, who="admin"):
    fields = ("from", "to", "amount", "earlier")
    return [{f: each[f] for f in fields} for each in club.get("/balances", who)["payments"]]


def test_nights_add_up_and_are_settled_by_the_fewest_payments(club):
    club.result({"Ann": paid(1, 4000), "Bob": 2, "Cy": 3, "Di": 4}, buy_in=1000)
    club.result({"Bob": paid(1, 4000), "Cy": 2}, buy_in=2000)

    assert club.nets() == {"Ann": 3000, "Bob": 1000, "Di": -1000, "Cy": -3000}
    assert len(due(club)) == 2
    for payment in due(club):
        club.act("confirm_payment", **payment)
    assert (club.nets(), due(club)) == ({}, [])
    assert club.column("net")["Cy"] == -3000
    lines = club.get(f"/members/{club.ids['Cy']}/statement")["lines"]
    assert [line["balance"] for line in lines] == [0, -3000, -1000]


def test_only_the_receiver_or_an_admin_confirms_and_only_once(club):
    club.result({"Ann": paid(1, 2000), "Bob": 2}, buy_in=1000)
    [payment] = due(club)

    offers = [club.get("/balances", who)["payments"][0]["can_confirm"] for who in club.tokens]
    assert offers == [True, True, False, False, False]
    assert club.refusal("confirm_payment", "Bob", **payment) == "receiver_only"
    payment_id = club.act("confirm_payment", "Ann", **payment | {"amount": "4,00"})["id"]
    assert club.refusal("confirm_payment", **payment) == "already_confirmed"
    assert club.nets() == {"Ann": 600, "Bob": -600}

    assert club.refusal("strike_payment", "Bob", payment_id=payment_id) == "receiver_only"
    club.act("strike_payment", "Ann", payment_id=payment_id)
    [listed] = club.get("/payments")["payments"]
    assert (club.nets()["Ann"], listed["confirmed_by"], listed["struck"]) == (1000, "Ann", True)


def test_cash_paid_on_the_night_is_not_owed_twice(club):
    game = club.game(buy_in=1000).play("Ann", "Bob", "Cy")
    game.act("mark_paid", player_id=game.player("Bob"))

    assert club.nets() == {"Ann": 2000, "Cy": -1000, "box": -1000}
    [from_box] = [each for each in due(club) if each["from"] is None]
    club.act("confirm_payment", "Ann", **from_box)
    assert club.nets() == {"Ann": 1000, "Cy": -1000}


def test_a_night_that_was_settled_at_the_time_stays_so_when_its_game_changes(club):
    game = club.game(buy_in=1000).play("Ann", "Bob")
    [result] = club.get("/results")["results"]
    club.act("correct_result", result_id=result["result_id"], settled=True)
    game.act("mark_paid", player_id=game.player("Bob"))

    assert (club.nets(), club.column("net")) == ({}, {"Ann": 1000, "Bob": -1000})


def test_a_guest_is_made_a_member_with_their_results_and_payments(club):
    club.result({"Ann": paid(1, 2000), "eve": 2}, buy_in=1000)
    game = club.game(buy_in=1000).play("Bob", "Eve")
    [guest] = club.get("/guests")["guests"]
    payment = {"from": guest["guest_id"], "to": club.ids["Ann"], "amount": 1000}
    club.act("confirm_payment", "Ann", **payment)
    assert (guest["played"], club.points()) == (2, {"Ann": 2, "Bob": 2})

    token = club.act("adopt_guest", guest_id=guest["guest_id"])["token"]
    game.act("mark_paid", player_id=game.player("Bob"))

    assert (club.points()["Eve"], club.get("/guests")["guests"]) == (2, [])
    assert club.get("/balances", token)["your_net"] == -1000
    assert club.refusal("adopt_guest", guest_id=guest["guest_id"]) == "no_such_guest"


def test_cash_that_was_paid_for_a_buy_in_since_voided_is_owed_back(club):
    game = club.game(buy_in=1000).join("Ann", "Bob", "Cy")
    game.act("start")
    game.act("mark_paid", player_id=game.player("Cy"))
    game.act("void_buy_in", player_id=game.player("Cy"), amount=1000)
    game.knock_out("Cy", "Bob")

    assert club.nets() == {"Ann": 1000, "Cy": 1000, "Bob": -1000, "box": -1000}
    result = club.get(f"/results/{club.get('/results')['results'][0]['result_id']}")
    club.act("correct_result", result_id=result["result_id"], rows=result["rows"])
    assert club.points() == {"Ann": 3, "Bob": 2, "Cy": 1}
