lockscope_core_library(sim)
target_link_libraries(lockscope_sim PUBLIC Lockscope::sandbox Lockscope::admin Lockscope::history Lockscope::script)
target_precompile_headers(lockscope_sim REUSE_FROM lockscope_base)
lockscope_embed(lockscope_sim scenarios)
