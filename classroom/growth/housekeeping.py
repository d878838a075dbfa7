from classroom.growth.record import catch_up


def purge() -> None:
    catch_up()
