"""The closed-book test that ends each level. It is delivered, handed in and graded like any quiz."""
