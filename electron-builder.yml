appId: app.toolboard.desktop
productName: Toolboard
artifactName: toolboard-${version}-${os}-${arch}.${ext}
directories:
  output: release
publish: null
npmRebuild: false

files:
  - out/{main,preload,renderer}/**
  - hermes-plugin/**
  - build/window-icon.png

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # There are no cookies, and encrypting none would still ask for the system's keychain.
  enableCookieEncryption: false
  # Flipping a fuse breaks the signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

mac:
  target: dmg
  category: public.app-category.developer-tools
  extendInfo:
    # Without this, macOS 15 refuses the local network and does not ask the user.
    NSLocalNetworkUsageDescription: Toolboard tests the services that your Hermes uses, such as Home Assistant, when you ask it to.

win:
  target: nsis

linux:
  target: [AppImage, deb, tar.gz]
  executableName: toolboard
  category: Development
  maintainer: Toolboard
  synopsis: See and change the tools of a Hermes agent
  syncDesktopName: true
  desktop:
    entry:
      GenericName: Hermes tool settings
      Keywords: Hermes;agent;tools;MCP;
