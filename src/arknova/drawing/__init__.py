"""The SVG that pages and notebooks share: icons, pictures, maps and buildings."""
