// These scripts borrow the CBRN settings, and count the requests.
[] call FF_cbrn_fnc_cbrnStop;

test_mirror = 0;
test_answers = [];
test_channel = ["cbrn", {test_mirror}] call FF_main_fnc_createChannel;

test_fnc_send = {
    params ["_command", "_body"];
    private _note = {test_answers pushBack (_this select 0)};
    [test_channel, _command, _body, _note, [], _note] call FF_main_fnc_request;
};

// Sends requests from player 0 all at once, and returns the answers.
test_fnc_ask = {
    [0, {
        private _requests = _this;
        test_answers = [];
        {_x call test_fnc_send} forEach _requests;
        waitUntil {count test_answers == count _requests};
        test_answers
    }, _this] call rehearsal_fnc_on
};
