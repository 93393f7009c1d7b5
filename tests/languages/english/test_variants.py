import pytest


def rows(table):
    return [tuple(map(str.strip, line.split(":"))) for line in table.strip().splitlines()]


NATIVE = """
either: IY DH ER
either: AY DH AH
the: DH IY
the: DH AH
to: T AH
data: D EY D AH
data: D AA T AH
car: K AA
here: HH IH AH
caught: K AA T
hot: HH AO T
dancing: D AA N S IH NG
tune: T Y UW N
water: W AA D ER
photo: F OW D OW
twenty: T W EH N IY
roses: R OW Z AH Z
little: L IH D L
exactly: IH G Z AE K L IY
*What* are you doing?: W AH D
What *are* you doing?: ER
What are *you* doing?: Y AH
bread *and* butter: N
I *can* go: K AH N
*last* night: L AE S
*did* you: D IH JH
did *you*: UW
tell *him* now: IH M
*bus* stop: B AH
I *have* to go: HH AE F
I *used* to: Y UW S T
useful: Y UW S F UH L
careful: K EH F AH L
current: K AH R AH N T
during: D Y UH R IH NG
process: P R OW S EH S
chocolate: CH AA K L AH T
camera: K AE M R AH
prince: P R IH N T S
something: S AH M P TH IH NG
income: IH NG K AH M
the *idea* of it: AY D IY AH R
in *the* box: N AH
*it* was: IH
he *is* tall: IH S
"""

NOT_NATIVE = """
cats: K AE T
catch: K AH CH
idea: AY D IY AH R
*the* box: Z AH
in *the* box: D AH
*cat* food: K AE
he *is* old: IH S
desk: D EH S K UW
right: L AY T
pin: P EH N
ship: SH IY P
sheep: SH IH P
bad: B EH D
bad: B AE T
bat: B AE D
work: W AO K
walk: W ER K
hot: HH AH T
cat: K AA T
card: K AO R D
court: K OW T
beard: B IH D
fear: F IY
too: T Y UW
attack: AH D AE K
get: G IH T
nice: N IY S
last: L AE S
at *last*: L AE S
*last*, night: L AE S
*last* apple: L AE S
*right* now: R AY D
*which* church: W IH
and: AH N
can: K IH N
him: IH M
*He* left: IY
I *have* a dog: AE V
What are you looking *at*?: AH T
"""


@pytest.mark.parametrize(("text", "phones"), rows(NATIVE))
def test_what_natives_say_passes(marked, accepts, text, phones):
    assert accepts(marked(text), phones)


@pytest.mark.parametrize(("text", "phones"), rows(NOT_NATIVE))
def test_what_natives_do_not_say_is_an_error(marked, accepts, text, phones):
    assert not accepts(marked(text), phones)
