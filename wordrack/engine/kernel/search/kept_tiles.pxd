cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.movegen.subracks cimport Subracks
from wordrack.engine.kernel.native cimport i64
from wordrack.engine.kernel.search.state cimport State


@cython.final
cdef class KeptTiles:
    cdef list _memory
    cdef i64* _tiles
    cdef i64* _bounds
    cdef i64 _count

    @cython.locals(first=i64, at=i64, tile=i64)
    cpdef void deal(self, State state) noexcept nogil
    @cython.locals(target=i64, low=i64, high=i64, middle=i64)
    cdef i64 _pick(self, i64 seed) noexcept nogil
