"""Django has no Arabic format for a date with its time, and would put the month first."""

DATETIME_FORMAT = "j F Y، g:i A"
