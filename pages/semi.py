from ui.shell.site import serve

if __name__ == "__main__":
    serve()
