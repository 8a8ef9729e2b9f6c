FFATM_config = createHashMap;
