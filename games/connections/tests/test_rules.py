from games.connections import rules
from games.connections.tests.boards import deal, material
from games.connections.view import view
from games.engine import Action

DEALT = {
    "Fruits": "apple pear plum fig",
    "Pets": "cat dog fish rat",
    "Days": "mon tue wed thu",
    "Colours": "red blue pink green",
}
# Neither can be dealt beside the four above.
UNDEALT = {"F words": "fig fish pink pear", "Grown on trees": "apple pear plum fig"}


class Table:
    def __init__(self, **options):
        self.puzzle, self.state = deal(material(DEALT | UNDEALT), **options), rules.State()
        while "Fruits" not in self.puzzle.groups:
            options["seed"] = options.get("seed", 0) + 1
            self.puzzle = deal(material(DEALT | UNDEALT), **options)
        self.outcomes = []

    def play(self, move):
        if isinstance(move, str):
            texts = [tile.item.text for tile in self.puzzle.tiles]
            move = tuple(texts.index(word) for word in move.split())
        self.outcomes.append(rules.judge(self.puzzle, self.state, move))
        self.state = rules.apply(self.puzzle, self.state, self.outcomes[-1])
        return self.outcomes[-1].verdict

    def view(self):
        return view(self.puzzle, self.state, self.outcomes, True)


def test_a_group_is_correct_even_if_an_undealt_category_holds_it_too():
    assert Table().play("apple pear plum fig") == "correct"


def test_four_from_an_undealt_category_are_no_mistake():
    table = Table()
    assert table.play("fig fish pink pear") == "other_category"
    assert table.play("pear fig fish pink") == "already_tried"
    assert table.state.mistakes == 0


def test_the_same_wrong_four_in_another_order_is_one_mistake():
    table = Table()
    assert [table.play("cat dog fish red"), table.play("red fish dog cat")] == [
        "one_away",
        "already_tried",
    ]
    assert table.play("cat dog red blue") == "wrong"
    assert table.state.mistakes == 2


def test_repeats_make_no_progress():
    table = Table()
    verdicts = [table.play("cat dog fish rat") for _ in range(4)]
    assert verdicts == ["correct", "already_solved", "already_solved", "already_solved"]
    assert table.play("red red red red") == table.play("red blue pink") == "not_four"
    assert table.play("red blue pink green green") == "not_four"
    assert (len(table.state.solved), table.state.mistakes) == (1, 0)


def test_the_mistake_limit_ends_the_game_and_shows_every_group():
    table = Table(mistake_limit=2)
    table.play("mon tue wed thu")
    table.play("cat dog red blue")
    assert [group.name for group in table.view().groups] == ["Days"]
    table.play("cat dog red pink")
    assert table.state.status == "lost"
    groups = table.view().groups
    assert [(group.number, group.found) for group in groups] == [
        (1, True),
        (2, False),
        (3, False),
        (4, False),
    ]


def test_hints_name_each_unsolved_group_once():
    table = Table()
    table.play("mon tue wed thu")
    assert [table.play(Action.HINT) for _ in range(4)] == ["hint", "hint", "hint", "no_hint"]
    assert sorted(table.view().hints) == ["Colours", "Fruits", "Pets"]
    assert rules.summary(table.puzzle, table.state).hints == 3


def test_hints_can_be_turned_off():
    assert Table(no_hints=True).play(Action.HINT) == "no_hint"


def test_a_new_board_shows_no_group():
    shown = repr(Table().view())
    assert not any(name in shown for name in DEALT)
