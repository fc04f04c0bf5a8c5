add_executable(lockscope main.cpp ssh_question.cpp)
target_link_libraries(lockscope PRIVATE lockscope_ui)
lockscope_configure(lockscope)
