"""A theory's sources, and the text that each of its runs gives ProVerif."""

from collections.abc import Callable, Collection, Iterator, Sequence

from tlsproof.provers import _proverif_plan, _proverif_source
from tlsproof.provers._proverif_plan import Replacement, Run
from tlsproof.provers._proverif_source import Declaration, Query
from tlsproof.provers.base import Undecided, switch_name

_RECORDS = {kind: f"{kind.title()}Records" for kind in ("open", "sealed", "watched", "relayed")}
_WHOLE_ATTACKER = "FullAttacker"
# These steer the search, or are proved before they are used. None takes a behaviour away.
_HINTS = ("nounif", "noselect", "select", "lemma")


def _replaced(texts: dict[str, str], name: str, change: Replacement) -> dict[str, str]:
    count = sum(text.count(change.replace) for text in texts.values())
    if count != 1:
        raise Undecided(f"the text that {name} replaces occurs {count} times, not once")
    return {file: text.replace(change.replace, change.by) for file, text in texts.items()}


class Model:
    def __init__(self, theory: str, text_of: Callable[[str], str], off: Sequence[str] = ()) -> None:
        self.plan = _proverif_plan.read(theory, text_of)
        texts = {file: text_of(file).removeprefix("\ufeff") for file in self.plan.files}
        for name, change in self.plan.instead.items():
            texts = _replaced(texts, name, change)
        self._texts = self._without(texts, off)
        self._parsed = {file: _proverif_source.declarations(t) for file, t in self._texts.items()}
        self._all = [each for parsed in self._parsed.values() for each in parsed]
        self.names = _proverif_source.query_names(" ".join(each.code for each in self._all))
        self.queries: dict[str, Query] = {}
        self.own_queries: set[str] = set()
        """Those in the model's own file, each of which some claim must use."""
        for file, query in self._queries():
            if self.queries.setdefault(query.name, query) is not query:
                raise Undecided(f"two queries are named {query.name}")
            if file == self.plan.files[-1]:
                self.own_queries.add(query.name)

    def _queries(self) -> Iterator[tuple[str, Query]]:
        for file, parsed in self._parsed.items():
            for declaration in (each for each in parsed if each.keyword == "query"):
                for query in _proverif_source.queries(declaration, self.names):
                    yield file, query

    def _without(self, texts: dict[str, str], off: Sequence[str]) -> dict[str, str]:
        for defence in off:
            if change := self.plan.without.get(defence):
                texts = _replaced(texts, defence, change)
            elif changed := _proverif_source.switched_off(texts, switch_name(defence)):
                texts = changed
            else:
                raise Undecided(f"it has no line 'letfun {switch_name(defence)} = false.'")
        return texts

    def _records(self, run: Run) -> str | None:
        expanded = {each.name for each in self._all if each.keyword == "expand"}
        own = next((kind for kind, macro in _RECORDS.items() if macro in expanded), None)
        return own and (run.records or own)

    def check(self, name: str, run: Run) -> None:
        """A proof needs the whole model and its whole attacker, and a trace needs real records."""
        weakened = {
            "names only a part of the attacker": run.attacker is not None,
            "is given only some configurations": run.given,
            "switches a part of the model off": run.off,
            "lets the attacker make no records": self._records(run) == "relayed",
        }
        if run.proves and (cause := next((c for c, is_so in weakened.items() if is_so), None)):
            raise Undecided(f"the run {name} cannot prove anything, since it {cause}")
        if (run.finds or run.searches) and self._records(run) == "open":
            raise Undecided(f"the run {name} cannot find a trace, since its records are open")
        macros = {each.name: each for each in self._all if each.keyword == "def"}
        for hint in (_proverif_source.query_of(each) for each in run.hints):
            if hint not in macros:
                raise Undecided(f"the run {name} names the hint {hint}, which no library defines")
            if other := [d.keyword for d in macros[hint].body() if d.keyword not in _HINTS]:
                raise Undecided(f"the run {name} names {hint} as a hint, but it has '{other[0]}'")

    def for_runner(self, run: Run, asked: Sequence[Query], *, shows_traces: bool) -> dict[str, str]:
        """Each file, with its line numbers kept so that ProVerif's errors point into the source."""
        additions = [*self._additions(run), *([] if shows_traces else ["set traceDisplay = none."])]
        additions += [f"const {q.name}: query_name." for q in asked if q.name not in self.names]
        additions += [_proverif_source.together(asked)] if asked else []

        def unasked(each: Declaration) -> str:
            return _proverif_source.blank(each.text) if each.keyword == "query" else each.text

        return self._written(run, unasked, " ".join(additions))

    def for_reader(self, run: Run, wanted: Collection[str]) -> dict[str, str]:
        """Each file, with the wanted queries where and as they are written."""
        additions = "".join(f"\n{line}" for line in self._additions(run))
        return self._written(
            run,
            lambda each: _proverif_source.only(each, self.names, wanted),
            f"\n\n(* What this run adds. *){additions}" if additions else "",
        )

    def _additions(self, run: Run) -> Iterator[str]:
        for macro in (*run.given, *run.hints):
            yield f"expand {macro}{'' if '(' in macro else '()'}."
        if not (run.finds or run.searches):
            yield "set reconstructTrace = false."
            yield "set reconstructDerivation = false."
        if run.drops_redundant:
            yield "set redundancyElim = simple."

    def _written(
        self, run: Run, text_of: Callable[[Declaration], str], additions: str
    ) -> dict[str, str]:
        def written(each: Declaration) -> str:
            if each.keyword in ("process", "equivalence"):
                return (
                    f"{additions} {each.text}" if "\n" not in additions else additions + each.text
                )
            if each.keyword != "expand":
                return text_of(each)
            comments = each.text[: len(each.code) - len(each.code.lstrip())]
            if each.name in _RECORDS.values() and run.records:
                return comments + each.code.lstrip().replace(each.name, _RECORDS[run.records])
            if each.name == _WHOLE_ATTACKER and run.attacker is not None:
                return f"{comments}let Attacker = {' | '.join(run.attacker) or '0'}."
            return each.text

        texts = {file: "".join(map(written, parsed)) for file, parsed in self._parsed.items()}
        return self._without(texts, run.off)
