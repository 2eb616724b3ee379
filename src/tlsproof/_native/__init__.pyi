from . import kernels as kernels
from . import spec as spec
