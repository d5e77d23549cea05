// Finishes one of the Ark's parts, as it is built or as a wreck. Size is <half width, 0, half length>.
#include "fleet.inc"

#macro ArkPart(Body, Size)
  #if (WRECKED)
    BurntOut(Body, union { Gash(Size * <.2, 0, .4>, Size * <.9, 0, .7>) Gash(Size * -.35, Size * .6) }, Size * .85)
  #else
    object { Body }
  #end
#end
