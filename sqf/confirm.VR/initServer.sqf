CONFIRM_order pushBack "initServer";

// For a headless client that joins later to find.
CONFIRM_published = true;
publicVariable "CONFIRM_published";
