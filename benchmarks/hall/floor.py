"""The least that a live update can cost: insert a row, notify, and push a fixed line."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from functools import cache

import psycopg
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.urls import include, path

TABLE = "CREATE TABLE floor (id serial PRIMARY KEY, game uuid, command text)"
queues: defaultdict[str, list[asyncio.Queue[str]]] = defaultdict(list)


@transaction.atomic
def tap(request: HttpRequest, game: str) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("INSERT INTO floor VALUES (DEFAULT, %s, %s)", [game, request.body.decode()])
        cursor.execute("SELECT pg_notify('floor', %s)", [game])
    return HttpResponse("{}")


def events(request: HttpRequest, game: str) -> StreamingHttpResponse:
    async def lines() -> AsyncIterator[str]:
        await asyncio.shield(listening())
        queues[game].append(queue := asyncio.Queue[str]())
        yield "data: {}\n\n"
        while True:
            yield await queue.get()

    return StreamingHttpResponse(lines(), content_type="text/event-stream")


@cache
def listening() -> asyncio.Future[object]:
    """Done once the notifications are being relayed."""

    async def relay() -> None:
        parameters = connection.get_connection_params() | {"cursor_factory": None}
        listener = await psycopg.AsyncConnection.connect(**parameters, autocommit=True)
        await listener.execute("LISTEN floor")
        ready.set_result(task)
        async for notification in listener.notifies():
            for queue in queues[notification.payload]:
                queue.put_nowait("data: {}\n\n")

    ready, task = asyncio.Future[object](), asyncio.create_task(relay())
    return ready


urlpatterns = [
    path("floor/<game>/", tap),
    path("floor/<game>/events/", events),
    path("", include("gamehub.urls")),
]
