// Trees and stones, four of each kind. They have no colour until they are strewn.

#declare Broadleaf = array[4];
#declare Conifer = array[4];
#declare Boulder = array[4];

// A leaf is lit as if it faced along Outward, so that a crown shades as one mass.
#macro Leaf(Place, Outward, Size, Stream)
  #local Facing = vnormalize(Outward + Jitter(Stream) * 0.4);
  #local Tip = vnormalize(vcross(Facing, Jitter(Stream))) * Size;
  #local Edge = vcross(Facing, Tip);
  smooth_triangle { Place + Tip, Facing, Place - Tip / 2 + Edge, Facing, Place - Tip / 2 - Edge, Facing }
#end

#declare Growth = seed(3);
#for (Variant, 0, 3)
  #declare Broadleaf[Variant] = mesh {
    #for (Lobe, 0, 11)
      #declare Centre = Jitter(Growth) * <4.4, 1.6, 4.4>;
      #declare Centre = Centre + y * (8.5 - 0.7 * vlength(Centre));
      #for (Count, 1, 70)
        #declare Spoke = vnormalize(Jitter(Growth) + y * 0.45);
        Leaf(Centre + Spoke * 2.6, Spoke + (Centre + Spoke * 2.6 - y * 3) * 0.15, 1.1, Growth)
      #end
    #end
  }

  // Whorls of drooping boughs, each a folded blade.
  #declare Conifer[Variant] = mesh {
    #for (Whorl, 0, 6)
      #for (Bough, 0, 12 - Whorl)
        #declare Spoke = vrotate(x, y * (Bough + rand(Growth) * 0.7 + Whorl * 0.4) * 360 / (13 - Whorl));
        #declare Span = (7 - Whorl * 0.88) * (0.8 + 0.35 * rand(Growth));
        #declare Root = y * (6 + Whorl * 2.1);
        #for (Side, -1, 1, 2)
          triangle {
            Root, Root + (Spoke - y * 0.62) * Span, Root + (Spoke * 0.6 + vcross(Spoke, y) * Side * 0.26 - y / 2) * Span
          }
        #end
      #end
    #end
  }

  #declare Corners = array[4][6];
  #declare Profile = array[4] { <2.9, -1.5, 0>, <2.7, 1, 0>, <1.6, 2.5, 0>, <0, 2.8, 0> }
  #for (Tier, 0, 3)
    #for (Step, 0, 5)
      #declare Corners[Tier][Step] =
        (vrotate(Profile[Tier], y * (Step * 60 + Tier * 20)) + Jitter(Growth) * 0.65 * (Tier < 3)) * <1.2, 1, 0.9>;
    #end
  #end
  #declare Boulder[Variant] = object { Facets(Corners) }
#end
