"""Join codes, which are read off a board or a slip of paper."""

import secrets

from pelleh_lesson.classes.classroom import Code
from pelleh_shared.ids import SYSTEM
from pelleh_shared.runtime.context import Context

# Without 0, 1, I, L and O, which are mistaken for each other.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
HALF = 4


async def new_code(context: Context) -> Code:
    letters = "".join(secrets.choice(ALPHABET) for _ in range(2 * HALF))
    return Code(text=f"{letters[:HALF]}-{letters[HALF:]}", blind=await blinded(context, letters))


async def blinded(context: Context, letters: str) -> str:
    return (await context.storage.vault.key(SYSTEM, create=True)).blind(f"join:{letters}")
