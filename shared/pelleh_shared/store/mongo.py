"""The only module that imports Motor, so that moving to PyMongo's own async client changes one file."""

from collections.abc import AsyncIterator, Sequence
from typing import Any, cast

from bson import CodecOptions
from motor.motor_asyncio import AsyncIOMotorClient, AsyncIOMotorCollection, AsyncIOMotorDatabase
from pymongo import ReadPreference

Document = dict[str, Any]
Client = AsyncIOMotorClient[Document]
Database = AsyncIOMotorDatabase[Document]
Collection = AsyncIOMotorCollection[Document]

DUPLICATE_KEY = 11000
VAULT = "vault"
CODEC: CodecOptions[Any] = CodecOptions(tz_aware=True)


def connect(url: str) -> Client:
    return AsyncIOMotorClient(
        url,
        w="majority",
        journal=True,
        readConcernLevel="majority",
        tz_aware=True,
        serverSelectionTimeoutMS=3000,
        connectTimeoutMS=3000,
        socketTimeoutMS=10_000,
    )


def database_name(service: str) -> str:
    return f"pelleh_{service}"


def database_of(collection: Collection) -> Database:
    """Motor's type stubs take this attribute for a sub-collection."""
    return cast(Database, collection.database)


async def aggregate(collection: Collection, pipeline: Sequence[Document]) -> list[Document]:
    return await collection.aggregate(pipeline).to_list(None)


async def inserts(
    collection: Collection, where: Document, resume_after: Document | None, idle_ms: int
) -> AsyncIterator[tuple[list[Document], Document]]:
    """Batches of inserted documents, each with the token that resumes after it; an empty one when idle.

    The driver's own change stream crosses a thread for every document, and this once a batch.
    """
    database = collection.database
    match = {"operationType": "insert"} | {f"fullDocument.{field}": test for field, test in where.items()}
    pipeline = [{"$changeStream": {"resumeAfter": resume_after} if resume_after else {}}, {"$match": match}]
    async with await database.client.start_session() as session:
        opening = {"aggregate": collection.name, "pipeline": pipeline, "cursor": {"batchSize": 0}}
        cursor = (await database.command(opening, session=session))["cursor"]
        changes = cursor["firstBatch"]
        while True:
            yield [change["fullDocument"] for change in changes], cursor["postBatchResumeToken"]
            more = {"getMore": cursor["id"], "collection": collection.name, "batchSize": 500, "maxTimeMS": idle_ms}
            # A bare command ignores the client's options, and would give times without their zone.
            options: Document = {"read_preference": ReadPreference.PRIMARY, "codec_options": database.codec_options}
            cursor = (await database.command(more, session=session, **options))["cursor"]
            changes = cursor["nextBatch"]
