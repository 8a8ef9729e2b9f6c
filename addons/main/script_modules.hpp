// For the systems' Eden modules. Users' missions save each module's class, and each attribute's class
// and property, so none of those may ever be renamed.

// Every module runs on the server alone, which judges its attributes once and shares the result.
#define MODULE_PROPERTIES \
    author = "FF Horror"; \
    scope = 2; \
    scopeCurator = 0; \
    category = "FF_Modules"; \
    functionPriority = 1; \
    isGlobal = 0; \
    isDisposable = 0; \
    is3DEN = 0

// Numbers are text too: a number field cannot be empty, and turns a typing mistake into 0.
#define OPTIONAL_TEXT \
    typeName = "STRING"; \
    defaultValue = "''"
