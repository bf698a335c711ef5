define e = Character("Mira", color="#cfc", image="mira")
define l = Character("Kon", what_prefix='"', what_suffix='"', what_italic=True)
define n = Character(None, kind=nvl)
define p = Character("[name]")
define audio.theme = "<loop 4.5>theme.ogg"
define flash = Fade(.1, 0, .3, color="#fff")
default points = 0
default name = None
default inventory = []
default persistent.endings = 0
image white = "#fff"
image small = im.FactorScale("lamp.png", .5)
layeredimage fox:
    always "fox_base"
    group face auto:
        attribute happy default
    attribute glasses
transform hop:
    yoffset 0
    easein .2 yoffset -30
    easeout .2 yoffset 0
transform bob:
    ease 1 yoffset 10
    ease 1 yoffset 0
    repeat
transform spot(x=0.5):
    xalign x yalign 1.0
screen map():
    imagemap:
        ground "map"
        hover "map lit"
        hotspot (44, 238, 93, 93) action Jump("swim") alt "Swimming"
        hotspot (360, 62, 93, 93) action Return("science")
    if points > 0:
        imagebutton idle "lamp" xalign 1.0 yalign 0.0 action [SetVariable("points", 9), Return("logo")]
    textbutton "Leave" xpos 40 ypos 600 action Return("leave")

label start:
    play music theme fadein 1.0 volume 0.5
    scene bg cave
    show mira happy at left
    show kon mad at right
    with dissolve
    e "Note: a #tag, <<set>>, [[x], {{y}, http://a.b // c \\ 100%% -> done"
    "Narration: colon. === {b}bold {i}both{/i}{/b} {size=+10}big{/size} {color=#f00}red{/color}{w} more{w=0.5}\nnext {font=f.ttf}serif{/font} {alpha=.5}dim{/alpha} {rb}東{/rb}{rt}とう{/rt}"
    "=== fence"
    "-> arrow"
    e sad "Tagged."
    e @ proud "For a moment."
    l "Quoted{nw}"
    with flash
    extend " and more."
    $ name = renpy.input("Your name?", default="Aki").strip() or "Nobody"
    p "I am [name] with [points]."
    show mira at hop
    show kon happy at spot(0.7), bob
    with move
    show fox sad glasses at center behind kon with moveinleft
    hide fox with moveoutright
    show fox
    hide mira
    "Gone."
    show mira happy
    show small at truecenter:
        alpha 0
        linear 1 alpha 1
    show text "Chapter one" at truecenter with dissolve
    pause 1
    hide text
    play sound chime
    with vpunch
    $ i = 0
    while i < 2:
        $ i += 1
        "Round [i]."
    python:
        x = renpy.random.choice(["a", "b"])
        if x == "a" and not points:
            points = 1 if i > 1 else 2
        inventory.append("key")
    if "key" in inventory or x in ("a", "c"):
        show white
    else:
        show bg lake
    with wipeleft
    call sub(3) from _call_sub
    "Got [_return]."
    menu choose:
        "What now?"
        "Map" if points >= 0:
            scene bg panorama:
                xalign 0.0
                linear 5 xalign 1.0
            call screen map
            "You chose."
        "Again":
            jump choose
        "Inner":
            label .inner:
                "Inside."
    menu:
        "One":
            pass
    n "Page one."
    n "Page two."
    nvl clear
    """
    First paragraph
    goes on.

    Second.
    """
    $ persistent.endings += 1
    stop music fadeout 2
    return
label swim:
    "Splash."
    return
label sub(a, b="z"):
    if a > 2:
        jump .more
    return 1
label .more:
    "More [a] [b]."
    return 2
translate french swim_560aefc7:
    "Plouf."
translate french strings:
    old "Again"
    new "Encore"
