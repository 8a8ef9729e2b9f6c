if (!isNil "test_holdsStateBack") then {FFATM_state = nil};
