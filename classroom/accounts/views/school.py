"""Moved. This keeps the released names importable."""

from classroom.office.school import PAGE_SIZE as PAGE_SIZE
from classroom.office.school import hand_over as hand_over
from classroom.office.school import invite as invite
from classroom.office.school import log as log
from classroom.office.school import password_link as password_link
from classroom.office.school import school as school
from classroom.office.school import teacher as teacher
from classroom.office.school import withdraw as withdraw
