from games.connections.game import CONNECTIONS
from games.makewords.game import MAKEWORDS
from games.memory.game import MEMORY

GAMES = {game.kind: game for game in (CONNECTIONS, MAKEWORDS, MEMORY)}
