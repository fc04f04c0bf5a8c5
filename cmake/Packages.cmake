set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Lockscope project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(for_secured_ensembles "libsasl2-modules, libsasl2-modules-gssapi-mit, openssh-client")

set(CPACK_DEBIAN_LOCKCTL_PACKAGE_NAME lockctl)
set(CPACK_DEBIAN_LOCKCTL_DESCRIPTION "The command line.")
set(CPACK_DEBIAN_LOCKCTL_PACKAGE_RECOMMENDS "${for_secured_ensembles}")
# The sandbox's server is only suggested here, because apt installs what is recommended, and it would bring Java.
set(CPACK_DEBIAN_LOCKCTL_PACKAGE_SUGGESTS "zookeeper")

set(CPACK_DEBIAN_DEV_PACKAGE_NAME liblockscope-dev)
set(CPACK_DEBIAN_DEV_DESCRIPTION "The C++ lock library, with its headers.")
# The library is static, so its users link what it links.
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS "libzookeeper-mt-dev, libfmt-dev")
set(CPACK_DEBIAN_DEV_PACKAGE_SHLIBDEPS OFF)
# These files were once in the package lockctl.
set(CPACK_DEBIAN_DEV_PACKAGE_REPLACES "lockctl (<< 0.2.0)")
set(CPACK_DEBIAN_DEV_PACKAGE_BREAKS "lockctl (<< 0.2.0)")

set(CPACK_DEBIAN_LOCKSCOPE_PACKAGE_NAME lockscope)
set(CPACK_DEBIAN_LOCKSCOPE_DESCRIPTION "The desktop program.")
set(CPACK_DEBIAN_LOCKSCOPE_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_LOCKSCOPE_PACKAGE_RECOMMENDS
    "zookeeper, lockctl, fonts-inter, fonts-wqy-microhei, qt6-translations-l10n, qt6-wayland, ${for_secured_ensembles}")

include(CPack)
