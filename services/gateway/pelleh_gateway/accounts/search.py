"""Turns a name into an account, for operators and auditors."""

from pelleh_gateway.accounts import directory
from pelleh_shared.contracts.people import FindPeople, NamedPerson, People
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.text.naming import best_named

MOST_FOUND = 50
MOST_SCANNED = 5000
"""Names are sealed, so a part of one is found only by opening them. A whole name is found among any number."""

feature = Feature()


@feature.answers(FindPeople)
async def find_people(context: Context, search: FindPeople) -> People:
    exact = await directory.find(context, search.name) if search.name else None
    if search.person:
        found = await context.table(directory.ACCOUNTS).find({"owner": search.person})
        found = [one for one in found if search.role in (None, *one.roles)]
    elif exact and search.role in (None, *exact.roles):
        found = [exact]
    else:
        where = {"roles": search.role} if search.role else {}
        found = await context.table(directory.ACCOUNTS).find(where, limit=MOST_SCANNED if search.name else MOST_FOUND)
        found = best_named(search.name, found, lambda one: one.name) if search.name else found
    return People(people=tuple(NamedPerson(id=one.id, name=one.name) for one in found[:MOST_FOUND]))
