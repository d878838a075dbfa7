from typing import Any

from classroom.operations import keys, schema
from classroom.operations.command import PlainCommand
from classroom.operations.models import KeyFingerprint
from classroom.operations.prepare import holding_database, prepare


class Command(PlainCommand):
    help = (
        "Makes the database accept this server's keys, when its own are lost or have leaked. "
        "A new secret key signs everyone out. A new card key means printing every card again."
    )
    prepares_database = False

    def handle(self, **options: Any) -> None:
        with holding_database():
            if schema.applied_migrations() and (changed := keys.mismatched_keys()):
                KeyFingerprint.objects.filter(name__in=changed).delete()
        prepare()
        self.stdout.write("The database now goes with this server's keys. Restart every server.")
