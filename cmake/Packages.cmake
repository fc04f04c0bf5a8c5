set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Lockscope project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_LOCKCTL_PACKAGE_NAME lockctl)
set(CPACK_DEBIAN_LOCKCTL_DESCRIPTION "The command line, and the C++ lock library with its headers.")
# The library is static, so its users link what it links. The server is for the sandbox.
set(CPACK_DEBIAN_LOCKCTL_PACKAGE_DEPENDS "libzookeeper-mt-dev, libfmt-dev, zookeeper")

set(for_secured_ensembles "libsasl2-modules, libsasl2-modules-gssapi-mit, openssh-client")
set(CPACK_DEBIAN_LOCKCTL_PACKAGE_RECOMMENDS "${for_secured_ensembles}")

set(CPACK_DEBIAN_LOCKSCOPE_PACKAGE_NAME lockscope)
set(CPACK_DEBIAN_LOCKSCOPE_DESCRIPTION "The desktop program.")
set(CPACK_DEBIAN_LOCKSCOPE_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, zookeeper")
set(CPACK_DEBIAN_LOCKSCOPE_PACKAGE_RECOMMENDS "lockctl, fonts-inter, ${for_secured_ensembles}")

include(CPack)
