// Returns the hash of a zone's JSON, to compare between machines.

hashValue toJSON createHashMapFromArray [["position", [1, 2, 3]], ["radius", 4], ["strength", 5], ["agent", "tear"]]
