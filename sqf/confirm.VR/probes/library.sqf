// The extension, and the text that goes to and from it.

["library.version", "The library loads, and answers [version, 0, 0]. BattlEye must be off.", {
    private _reply = ["ff_horror" callExtension ["version", []]] param [0, "nil"];
    if (!isServer && {!(_reply isEqualType [] && {_reply select 0 != ""})}) exitWith {"this client is relayed"};
    [_reply isEqualTypeArray ["", 0, 0] && {_reply select 0 != ""} && {_reply select 1 == 0}, _reply]
}] call CONFIRM_fnc_probe;

["library.codes", "The library's own return code is the reply's second element.", {
    private _reply = ["ff_horror" callExtension ["noSuchCommand", []]] param [0, "nil"];
    if (!(_reply isEqualType []) || {_reply select 1 == 0 && {!isServer}}) exitWith {"there is no library here"};
    [_reply select 1 == 1, _reply]
}] call CONFIRM_fnc_probe;

["library.missing", "A library that is missing answers with an array whose text is empty.", {
    private _reply = ["ff_no_such_library" callExtension ["version", []]] param [0, "nil"];
    [_reply isEqualType [] && {_reply param [0, 0] isEqualTo ""}, [_reply]]
}] call CONFIRM_fnc_probe;

["json.whole", "toJSON writes a whole number without a decimal point.", {
    private _text = toJSON [5, -1, 0, 100000];
    [!("." in _text), _text]
}] call CONFIRM_fnc_probe;

["json.digits", "toJSON writes six significant digits.", {
    private _text = toJSON [0.1, 12345.678];
    [_text splitString "[, ]" isEqualTo ["0.1", "12345.7"], _text]
}] call CONFIRM_fnc_probe;

["json.values", "Text, HashMaps, Booleans and null survive toJSON and fromJSON.", {
    private _text = toString [34, 92, 91, 10, 1046];
    private _back = fromJSON toJSON createHashMapFromArray [["text", _text], ["list", [true, nil, []]]];
    (_back get "list") params ["_flag", "_nothing", "_empty"];
    [_back get "text" isEqualTo _text && _flag && {isNil "_nothing"} && {_empty isEqualTo []}, toJSON _back]
}] call CONFIRM_fnc_probe;

["hash.exact", "hashValue tells apart numbers that print alike, and is the same for a copy.", {
    private _value = [1000001, createHashMapFromArray [["a", 1], ["b", [2]]]];
    private _hashes = [_value, +_value, [1000002, _value select 1]] apply {hashValue _x};
    _hashes params ["_first", "_copy", "_other"];
    [_first isEqualTo _copy && {_first isNotEqualTo _other}, _hashes]
}] call CONFIRM_fnc_probe;

["json.objects", "toJSON writes an object inside a list as null.", {
    [toJSON [player] == "[null]", toJSON [player]]
}] call CONFIRM_fnc_probe;

["hash.text", "hashValue of a text is a short word that needs no escape in JSON.", {
    private _hash = hashValue "FF Horror";
    [_hash regexMatch "[A-Za-z0-9+/=]{8,16}", _hash]
}] call CONFIRM_fnc_probe;
