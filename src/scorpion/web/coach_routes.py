"""The public routes that take a game, each time as a whole record: see docs/api.md."""

import asyncio
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from scorpion.coach.answers import QUESTIONS
from scorpion.engine.game import Game
from scorpion.engine.position import require_known
from scorpion.engine.rules import standard_rule_set
from scorpion.errors import ScorpionError
from scorpion.web.pool import Pool

# A sandboxed frame has no origin. The answers depend on no cookie, and so hold no secret.
HEADERS = {"Access-Control-Allow-Origin": "*", "Cache-Control": "no-store"}


def coach_routes(pool: Pool | None) -> APIRouter:
    router = APIRouter(prefix="/api")

    @router.get("/coach")
    async def state() -> Response:
        return _state(pool.state if pool else "off")

    @router.post("/coach/{question}")
    async def ask(question: str, request: Request) -> Response:
        if question not in QUESTIONS:
            raise HTTPException(404, f"the coach answers {', '.join(QUESTIONS)}", HEADERS)
        record = (await request.body()).decode(errors="replace")
        if pool is None:
            return _state("off")
        answer = asyncio.create_task(pool.ask(question, record))
        # Once the body has been read, the next message is that the client has gone.
        gone: asyncio.Future[Any] = asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait([answer, gone], return_when=asyncio.FIRST_COMPLETED)
        finally:
            gone.cancel()
            answer.cancel()
        if not answer.done():
            return _state("busy")
        try:
            return JSONResponse(answer.result(), headers=HEADERS)
        except ScorpionError as error:
            raise HTTPException(422, str(error), HEADERS) from None

    @router.post("/parse")
    async def parse(request: Request) -> Response:
        try:
            game = await run_in_threadpool(_parsed, await request.body())
        except ScorpionError as error:
            raise HTTPException(422, str(error), HEADERS) from None
        return JSONResponse(game, headers=HEADERS)

    return router


def _state(state: str) -> Response:
    """Not an error status: these are ordinary times, and a browser logs each error it gets."""
    return JSONResponse({"state": state}, headers=HEADERS)


def _parsed(data: bytes) -> dict[str, Any]:
    game = Game.parse(data)
    start = game.positions[0]
    require_known(start)
    return {
        "rules": standard_rule_set(start.rules).name,
        "deal": None if game.number is None else str(game.number),
        "columns": [list(map(str, column)) for column in start.columns],
        "faceDown": start.face_down,
        "reserve": list(map(str, start.reserve)),
        "moves": list(map(str, game.moves)),
    }
