name: HomeSense
url: https://github.com/homesense-project/homesense
maintainer: The HomeSense project
