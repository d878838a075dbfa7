import json
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from classroom.classes.cards import card_path
from classroom.demo.school import add_demo
from classroom.operations.command import PlainCommand


class Command(PlainCommand):
    help = "Adds a made-up school to explore. Run again, it gives its teachers new passwords."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="print the accounts as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        teachers = [
            {
                "username": each.teacher.username,
                "password": each.password,
                "students": [
                    {"name": student.name, "link": settings.PUBLIC_URL + card_path(student)}
                    for student in each.students
                ],
            }
            for each in add_demo()
        ]
        if options["json"]:
            self.stdout.write(json.dumps({"teachers": teachers}))
            return
        self.stdout.write("The demo school is made up. Sign in as one of its teachers:")
        for teacher in teachers:
            self.stdout.write(f"  username {teacher['username']}   password {teacher['password']}")
        self.stdout.write("The students' cards are on each class's page.")
