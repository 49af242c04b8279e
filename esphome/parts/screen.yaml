# The fonts and the drawing for a board with a display. The board gives the three sizes.

substitutions:
  show_lamps: false

font:
  - id: title_font
    file: ../fonts/Roboto-Medium.ttf
    size: ${title_size}
    bpp: 4
    glyphs: " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
  - id: text_font
    file: ../fonts/Roboto-Medium.ttf
    size: ${text_size}
    bpp: 4
    glyphsets: [GF_Latin_Core, GF_Greek_Core, GF_Cyrillic_Core]
    ignore_missing_glyphs: true
  - id: small_font
    file: ../fonts/Roboto-Medium.ttf
    size: ${small_size}
    bpp: 4
    glyphsets: [GF_Latin_Core, GF_Greek_Core, GF_Cyrillic_Core]
    ignore_missing_glyphs: true

homesense:
  screen:
    display: sentinel_display
    title_font: title_font
    text_font: text_font
    small_font: small_font
    lamps: ${show_lamps}
