// ground/army.inc asks for this name, which is looked for beside the model.
#include "ground/wreckage.inc"
