"""Operations -> the resource tree, with its roles, keys and paging."""
