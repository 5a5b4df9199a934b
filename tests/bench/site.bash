# The reference page in Chromium, against a page that has nothing but a text box.

mkdir bare
echo '<!DOCTYPE html><title>Bare</title><link rel="icon" href="data:,"><input>' >bare/index.html

ours() { "$PYTHON" -B "$ROOT/tests/site/measure.py" "$1" "$ROOT/out/site"; }
bare() { "$PYTHON" -B "$ROOT/tests/site/measure.py" "$1" bare; }

ROUNDS=5 compare "the page, until a name's view is drawn" ms ours bare load
ROUNDS=5 compare 'the page, its slowest keystroke' ms ours bare keystroke
