import pytest
from jupyter_client.manager import run_kernel

WAITING = """
import asyncio
print("waiting", flush=True)
while len(board.game.moves) < 2:
    await asyncio.sleep(0.01)
board.game.play("draw")
"""


@pytest.mark.slow
def test_with_ipykernel_7_the_board_answers_while_a_cell_awaits():
    with run_kernel(startup_timeout=300) as client:

        def value(code, expression):
            reply = client.execute(code, user_expressions={"it": expression}, reply=True)
            return reply["content"]["user_expressions"]["it"]["data"]["text/plain"]

        table = value("import seasons; board = seasons.play(1)", "board.model_id")
        client.execute(WAITING)
        while client.get_iopub_msg(timeout=60)["msg_type"] != "stream":
            pass
        for intent in {"type": "hint"}, {"type": "draw"}, {"type": "move", "card": "JC", "to": "F"}:
            content = {"comm_id": table.strip("'"), "data": {"method": "custom", "content": intent}}
            client.shell_channel.send(client.session.msg("comm_msg", content))
        assert client.get_shell_msg(timeout=60)["content"]["status"] == "ok"
        assert value("", "board.game.moves") == "('draw', 'JC-F', 'draw')"
