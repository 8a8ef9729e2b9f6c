// What a mission's callback can do wrong.
[
    {sleep 1000},
    {waitUntil {false}},
    {1 + "broken"},
    {"nonsense"},
    {[[], objNull, [1e30, -1e30, 0], "nowhere"]},
    {}
]
