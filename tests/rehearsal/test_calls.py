import asyncio
import itertools
import sys
import threading
import time

import pytest

import misheard
from misheard.synth.fictional_values import INVENTORS
from tests.rehearsal.agents import FORM, as_agent, callers, careful, deaf, hasty, send

EVERY_TYPE = {name: kind for kind, (name, _) in INVENTORS.items() if kind != "yesno"}  # which Capture takes unread


@pytest.mark.parametrize(
    ("script", "mishear", "least", "most"),
    [
        (hasty, 1, 0, 0.05),
        (deaf, 1, 0, 0.05),
        (careful, 1, 0.95, 1),
        *((one, 0, 0.99, 1) for one in (hasty, deaf, careful)),
    ],
)
def test_only_an_agent_that_takes_a_correction_survives_mishearing(script, mishear, least, most):
    forms = [{name: kind} for name, kind in EVERY_TYPE.items()]
    totals = [misheard.rehearse(callers(10, form), as_agent(script, form), mishear).total for form in forms]
    assert least <= sum(total.right.count for total in totals) / (10 * len(forms)) <= most
    assert {total.misheard for total in totals} == {10 * mishear}


def test_the_figures_tell_the_agents_apart():
    silent, heedless, good = (misheard.rehearse(callers(20), as_agent(one)).total for one in (hasty, deaf, careful))
    assert 0 < silent.misheard == heedless.misheard == good.misheard == silent.wrong == good.caught.count
    assert [one.never_read_back.count for one in (silent, heedless, good)] == [40, 0, 0]
    assert [one.turns.mean for one in (silent, heedless)] == [1, 2]
    assert 2 + good.misheard / 40 <= good.turns.mean < 3


def test_the_result_has_each_calls_messages_and_slots():
    result = misheard.rehearse([{"id": "a", "code:digits": "4417"}], as_agent(hasty, {"code": "digits"}), 1).to_dict()
    [call] = result["calls"]
    [slot], turn = call["slots"], call["messages"][1]
    assert (result["format"], call["id"], slot["expected"], slot["misheard"], slot["right"]) == (
        1,
        "a",
        "4417",
        True,
        False,
    )
    assert [misheard.read(turn[key], "digits").value for key in ("said", "content")] == ["4417", slot["captured"]]


def test_the_last_argument_of_a_slots_name_counts_however_deep():
    def script():
        yield send({"order_id": "X1"}, "One moment.")
        yield send({"order": {"orderId": "KT4471"}, "phone": "4155550132"})

    result = misheard.rehearse(
        [{"id": "a", "order_id:id": "KT-4471", "callback:phone": "4155550132"}], as_agent(script)
    )
    assert [(slot.captured, slot.right) for slot in result.calls[0].slots] == [("KT4471", True), (None, False)]
    assert "No tool call had an argument named callback" in result.notes[0]


@pytest.mark.parametrize("lines", [["What's your favourite colour?"], [f"What of point {n}?" for n in range(99)]])
def test_a_call_that_goes_round_in_circles_is_stuck_and_not_wrong(lines):
    def script():
        yield send({"order_id": "X1"}, "Hello.")
        for line in itertools.cycle(lines):  # noqa: UP028, since a cycle cannot be sent to
            yield line

    result = misheard.rehearse(callers(1), as_agent(script))
    [call] = result.calls
    assert (call.ended, result.total.wrong, result.total.unfinished) == ("stuck", 0, 2)
    assert call.fault in lines
    assert f'Stuck on: "{call.fault}"' in str(result)


def test_a_call_goes_on_after_an_early_anything_else():
    def script():
        yield "Before I look, is there anything else?"
        yield "Do you have a pet?"
        yield send({"code": misheard.read((yield "And your code?"), "digits").value})

    assert misheard.rehearse([{"id": "a", "code:digits": "4417"}], as_agent(script), 0).total.right.count == 1


def fails_once(respond):
    """An agent whose second call is taken by `respond`."""
    count, good = itertools.count(), as_agent(hasty)
    return lambda: respond if next(count) == 1 else good()


@pytest.mark.parametrize(
    ("respond", "fault"),
    [
        (lambda messages: {}["missing"], "KeyError: 'missing' (test_calls.py, line "),
        (lambda messages: sys.exit(3), "SystemExit(3)"),
        (lambda messages: [{"role": "user", "content": "Hi"}], "only its new messages"),
        ("no function", "must give a function"),
        (lambda messages: threading.Event().wait(5), "no answer within 0.5 s"),
        (lambda messages: asyncio.sleep(5), "no answer within 0.5 s"),
    ],
)
def test_an_agent_that_raises_or_hangs_fails_its_own_call_only(respond, fault):
    result = misheard.rehearse(callers(3), fails_once(respond), 0, timeout=0.5)
    assert [call.ended for call in result.calls] == ["finished", "failed", "finished"]
    assert fault in result.calls[1].fault
    assert (result.total.right.count, result.total.wrong) == (4, 0)


def test_jobs_run_at_once_and_change_nothing():
    def together():
        respond = as_agent(careful)()

        async def waiting(messages):
            await (asyncio.sleep(0) if messages else barrier.wait())
            return respond(messages)

        return waiting

    barrier = asyncio.Barrier(4)
    alone = misheard.rehearse(callers(8), as_agent(careful))
    assert misheard.rehearse(callers(8), together, jobs=4, timeout=10).calls == alone.calls


def test_ctrl_c_does_not_wait_for_the_calls_under_way():
    def interrupt(total):
        raise KeyboardInterrupt

    started = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        misheard.rehearse(callers(2), fails_once(lambda messages: asyncio.sleep(30)), jobs=2, advance=interrupt)
    assert time.monotonic() - started < 20


def test_it_runs_inside_an_event_loop_as_in_a_notebook():
    async def cell():
        return misheard.rehearse(callers(2), as_agent(hasty), 0)

    assert asyncio.run(cell()).total.right.count == 4


@pytest.mark.parametrize(
    ("locale", "phone", "order"),
    [
        ("es-ES", "¿Cuál es su teléfono?", "Dígame el número de pedido."),
        ("fr-FR", "Quel est votre numéro de téléphone ?", "Et le numéro de commande ?"),
        ("de-DE", "Wie lautet Ihre Telefonnummer?", "Und die Bestellnummer?"),
        ("it-IT", "Qual è il suo numero di telefono?", "E il numero d'ordine?"),
        ("nl-NL", "Wat is uw telefoonnummer?", "En het bestelnummer?"),
        ("pl-PL", "Jaki jest numer telefonu?", "A numer zamówienia?"),
        ("pt-BR", "Qual é o seu telefone?", "E o número do pedido?"),
        ("vi-VN", "Số điện thoại của anh là gì?", "Mã đơn hàng là gì?"),
        ("tr-TR", "Telefon numaranız nedir?", "Sipariş numaranız nedir?"),
        ("zh-CN", "您的电话号码是多少？", "订单号是多少？"),
    ],
)
def test_other_languages(locale, phone, order):
    number = {"ES": "612345678", "FR": "0639981234", "DE": "030231251", "TR": "05321234567", "CN": "13812345678"}
    number |= {"IT": "3123456789", "NL": "0612345678", "PL": "512345678", "BR": "11961234567", "VN": "0912345678"}
    rows = [{"id": str(n), "order_id:digits": "447190", "callback:phone": number[locale[3:]]} for n in range(5)]
    agent = as_agent(careful, FORM | {"order_id": "digits"}, locale, {"callback": phone, "order_id": order}.get)
    total = misheard.rehearse(rows, agent, 1, locale=locale).total
    assert total.caught.count == total.values == 10


def test_with_an_engine_each_turn_is_spoken_down_the_line():
    heard, requests = iter(["4 4 7 0", "No, 4 4 1 7.", "Yes.", "Bye."]), []

    def recognizer(request):
        requests.append(request)
        return next(heard)

    result = misheard.rehearse(
        [{"id": "a", "code:digits": "4417"}], as_agent(careful, {"code": "digits"}), engine=recognizer
    )
    [slot] = result.calls[0].slots
    assert (slot.misheard, slot.right, len(requests)) == (True, True, 4)
    assert all(request.audio.seconds > 0.2 for request in requests)
